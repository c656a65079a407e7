/** Whether the browser has promised not to clear this site's storage when it runs short of room. */
class Persistence {
  granted: boolean = $state(false);
  private asked = false;

  async check(): Promise<void> {
    this.granted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Once a visit, and only when there is something to keep, since some browsers put the question to the user. */
  async request(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    this.granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
}

export const persistence = new Persistence();
