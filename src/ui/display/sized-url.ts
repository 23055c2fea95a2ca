/** A service that can resize a picture ends its address in `?shown=WIDTH`. Any other address is left as it is. */
export function sizedUrl(url: string, widthPx: number): string {
  const pixels = Math.round(Math.min(widthPx, screen.width || widthPx) * Math.min(devicePixelRatio, 2));
  return url.replace(/\?shown=\d+$/, `?shown=${pixels}`);
}
