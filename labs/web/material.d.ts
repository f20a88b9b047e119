/** Material calls `onPage` for the current page, and for each that it swaps in. */
declare const document$: { subscribe(onPage: () => void): void };
