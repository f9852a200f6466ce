/** Returns a function that gives an image once it has loaded. Images are never read back, so any origin will do. */
export function imageLoader(onLoad: () => void, onError: (url: string) => void) {
  const images = new Map<string, HTMLImageElement | null>();
  return (url: string | null | undefined): HTMLImageElement | null => {
    if (!url) return null;
    if (!images.has(url)) {
      const image = new Image();
      images.set(url, null);
      image.onload = () => {
        images.set(url, image);
        onLoad();
      };
      image.onerror = () => onError(url);
      image.src = url;
    }
    return images.get(url) ?? null;
  };
}
