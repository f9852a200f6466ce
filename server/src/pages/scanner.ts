import { decodeQR } from 'qr/decode.js';

const LOOK_MS = 120;

/** Shows the back camera in `video` until it sees a QR code, and resolves to its text. Resolves to nothing if it is stopped first. */
export async function scan(video: HTMLVideoElement, stop: AbortSignal): Promise<string | undefined> {
  if (!isSecureContext) throw new Error('The camera works only where this page is on https. Type the code');
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment' } })
    .catch(() => Promise.reject(new Error('The camera cannot be used. Allow it in the browser, or type the code')));
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  try {
    video.srcObject = stream;
    await video.play();
    while (!stop.aborted) {
      [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
      try {
        context.drawImage(video, 0, 0);
        return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
      } catch {
        // This frame has no code in it.
        await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      }
    }
    return undefined;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
