import { PokerError } from '../../engine/errors';

/** The encoding of a text file: by its byte-order mark, or by the zeros that UTF-16 puts among plain letters. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 400);
  const zeros = [0, 0];
  head.forEach((byte, at) => (zeros[at % 2] += +(byte === 0)));
  return Math.max(...zeros) * 8 <= head.length ? null : zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Reads a file's bytes as UTF-8, UTF-16 or Windows-1252, whichever they are. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    // As a stream, a file that is cut in the middle of its last letter is still UTF-8.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Node 20 takes a short cut through Latin-1, and loses the euro sign, unless it is asked for a stream.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A file's text. One of more than `limit` bytes is refused before any of it is read. */
export async function readFile(file: File, limit: number): Promise<string> {
  if (file.size > limit) {
    const message = `${file.name} has ${Math.ceil(file.size / 1e6)} MB; the limit is ${limit / 1e6} MB.`;
    throw new PokerError('input-too-large', message);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Hands the visitor a file. */
export function downloadFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
