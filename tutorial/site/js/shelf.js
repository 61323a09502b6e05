/** @import { Piece } from "./site.d.ts" */

/** On a weak signal a request may neither end nor fail. */
const inTime = () => AbortSignal.timeout(120_000);

/** The server has no such piece, so it has moved on to another version. */
export class Gone extends Error {}

/** The site's pieces: from the browser's cache, or else from the network and then kept. */
export class Shelf {
  /** Whether every piece that was fetched could be kept. */
  keepsAll = true;

  /** @param {string} base The address of the site's folder. */
  constructor(base) {
    this.base = base;
    // Plain HTTP and some private windows have no cache. The site then works, but only online.
    this.cache = (async () => caches.open(`pathshala ${base}`))().catch(() => undefined);
  }

  /** @param {Piece} piece */
  async blob({ name, integrity }) {
    const [cache, address] = [await this.cache, new URL(name, this.base)];
    const kept = await cache?.match(address);
    if (kept) return kept.blob();
    // The checksum keeps out half a file, and the login page of a public network.
    const blob = await fetch(address, { integrity, signal: inTime() }).then(
      (response) => response.blob(),
      async (error) => {
        throw (await fetch(address, { method: "HEAD", signal: inTime() })).status === 404
          ? new Gone()
          : error;
      },
    );
    const isKept = await cache?.put(address, new Response(blob)).then(
      () => true,
      () => false,
    );
    this.keepsAll &&= Boolean(isKept);
    return blob;
  }

  /** A whole part. @param {Piece[]} pieces @param {string} [type] */
  async open(pieces, type) {
    return gunzipped(await Promise.all(pieces.map((piece) => this.blob(piece))), type);
  }

  /** @param {Piece[]} pieces */
  async keepOnly(pieces) {
    const wanted = new Set(pieces.map(({ name }) => new URL(name, this.base).href));
    const cache = await this.cache;
    for (const request of (await cache?.keys()) ?? []) {
      if (!wanted.has(request.url)) await cache?.delete(request);
    }
  }
}

/** @param {Blob[]} blobs @param {string} type */
export function gunzipped(blobs, type = "application/octet-stream") {
  const stream = new Blob(blobs).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}
