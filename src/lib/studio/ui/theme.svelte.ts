import { MediaQuery } from 'svelte/reactivity';

const KEY = 'omino-theme';

/** Light or dark: the device's setting, until the setter switches. */
class Theme {
  private readonly device = new MediaQuery('prefers-color-scheme: dark');
  private chosen: string | null = $state(null);

  get isDark(): boolean {
    return this.chosen ? this.chosen === 'dark' : this.device.current;
  }

  /** Applies the choice of an earlier visit. */
  restore(): void {
    try {
      this.apply(localStorage.getItem(KEY));
    } catch {
      // With storage barred there is no earlier choice.
    }
  }

  toggle(): void {
    const choice = this.isDark ? 'light' : 'dark';
    this.apply(choice);
    try {
      localStorage.setItem(KEY, choice);
    } catch {
      // With storage barred the choice lasts for this visit.
    }
  }

  private apply(choice: string | null): void {
    this.chosen = choice;
    if (choice) document.documentElement.dataset.theme = choice;
  }
}

export const theme = new Theme();
