function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** A decoder for a file that starts with these bytes: UTF-8, or UTF-16 or Latin text as Windows saves them. */
export const decoderFor = (start: Uint8Array): TextDecoder => new TextDecoder(encodingOf(start));

export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);
