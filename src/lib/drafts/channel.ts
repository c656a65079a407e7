/** Tells every tab, this one included, what was written. */
export class Channel<T> {
  private readonly name: string;

  constructor(name: string) {
    this.name = `omino-studio:${name}`;
  }

  announce(changes: readonly T[]): void {
    if (!changes.length) return;
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(changes);
    channel.close();
  }

  /** Returns the way to stop. */
  listen(listener: (change: T) => void): () => void {
    const channel = new BroadcastChannel(this.name);
    channel.onmessage = ({ data }: MessageEvent<T[]>) => data.forEach((change) => listener(change));
    return () => channel.close();
  }
}
