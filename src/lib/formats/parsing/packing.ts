import { deflateSync, Inflate } from 'fflate';
import lzString from 'lz-string';
import { InputError } from '../../puzzle/input-error.ts';
import { checkLimit } from './limits.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** `what` names the link, such as "f-puzzles link". */
export function damaged(what: string, cause: string): InputError {
  return new InputError(`This ${what} is damaged: ${cause}. Copy the whole link again.`);
}

/** FNV-1a. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return (state >>> 0).toString(36);
}

/** The six-bit values of a base64 text. */
function sextets(payload: string, what: string): Uint8Array {
  const body = payload.replace(/={1,3}$/, '');
  if (!body) throw damaged(what, 'it holds no puzzle data');
  const stray = /[^A-Za-z0-9+/]/u.exec(body);
  if (stray) throw damaged(what, `its data holds a stray "${stray[0]}"`);
  return Uint8Array.from(body, (character) => BASE64.indexOf(character));
}

export function packLz(text: string): string {
  return lzString.compressToBase64(text);
}

/**
 * Undoes `packLz`. The library's own decoder cannot be stopped at a size, and answers a cut-off payload with
 * rubbish; a few kilobytes can unpack to gigabytes.
 */
export function unpackLz(payload: string, what: string): string {
  const values = sextets(payload, what);
  let position = 0;
  const read = (width: number): number => {
    if (position + width > 6 * values.length) throw damaged(what, 'it is cut off');
    let value = 0;
    for (let bit = 0; bit < width; bit++, position++) {
      value |= ((values[Math.floor(position / 6)] >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };

  // Codes 0 and 1 announce a new character of 8 or 16 bits, and code 2 ends the text.
  const phrases = ['', '', ''];
  let text = '';
  let previous = '';
  for (;;) {
    let code = read(previous ? 32 - Math.clz32(phrases.length) : 2);
    if (code === 2) return text;
    if (code < 2) code = phrases.push(String.fromCharCode(read(code ? 16 : 8))) - 1;
    if (code > phrases.length || (code === phrases.length && !previous)) {
      throw damaged(what, 'some of its characters are wrong or missing');
    }
    const phrase = phrases[code] ?? previous + previous[0];
    checkLimit('unpacked', text.length + phrase.length);
    if (previous) phrases.push(previous + phrase[0]);
    text += phrase;
    previous = phrase;
  }
}

/** UTF-8, raw deflate, base64. */
export function packDeflate(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Deflate packs at most about a thousand to one, so a slice of this size overshoots the limit by little. */
const SLICE = 1024;

export function unpackDeflate(payload: string, what: string): string {
  const values = sextets(payload, what);
  const bytes = Uint8Array.from({ length: Math.floor((values.length * 3) / 4) }, (_, index) => {
    const [at, shift] = [Math.floor((index * 4) / 3), 2 * (index % 3)];
    return (values[at] << (2 + shift)) | (values[at + 1] >> (4 - shift));
  });
  if (!bytes.length) throw damaged(what, 'it is cut off');

  const decoder = new TextDecoder();
  let text = '';
  const inflate = new Inflate((chunk, last) => (text += decoder.decode(chunk, { stream: !last })));
  for (let start = 0; start < bytes.length; start += SLICE) {
    try {
      inflate.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    } catch (error) {
      const cutOff = error instanceof Error && /EOF/.test(error.message);
      throw damaged(what, cutOff ? 'it is cut off' : 'some of its characters are wrong or missing');
    }
    checkLimit('unpacked', text.length);
  }
  return text;
}
