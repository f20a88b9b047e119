/** Holds the browser's offer to install the course, which comes once and on any page. */

let offer: { prompt(): Promise<unknown> } | undefined;

export function watchInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    offer = event as unknown as typeof offer;
  });
}

export const canInstall = () => offer !== undefined;

export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined;
  await taken?.prompt();
}
