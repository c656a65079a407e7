export interface Toast {
  readonly message: string;
  /** An error stays until it is dismissed. */
  readonly error?: boolean;
  /** So does a message that must not be missed. */
  readonly stays?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

const LIFETIME_MS = 8000;

class Toasts {
  list: readonly Toast[] = $state.raw([]);

  show(toast: Toast): void {
    this.list = [...this.list.filter(({ message }) => message !== toast.message), toast];
    if (!toast.error && !toast.stays) setTimeout(() => this.dismiss(toast), LIFETIME_MS);
  }

  dismiss(toast: Toast): void {
    this.list = this.list.filter((other) => other !== toast);
  }
}

/** Short messages at the foot of the window. */
export const toasts = new Toasts();
