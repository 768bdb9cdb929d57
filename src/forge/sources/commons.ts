import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import * as z from 'zod';
import { ArtError, messageOf } from '../art-error.ts';
import { readJson } from '../collection/text-file.ts';
import { projectRoot, type Settings } from '../settings.ts';

/** One of the few widths that Wikimedia renders; any other is rounded up. */
const WIDTH = 1920;
const AT_ONCE = 2;

const defaultLimits = {
  /** A thumbnail that fails leads to the full original, which can be hundreds of megabytes. */
  bytes: 30 * 1024 * 1024,
  attempts: 4,
  probeMs: 3000,
  /** For the answer to begin, and between two of its chunks. */
  silenceMs: 30_000,
  totalMs: 300_000,
  backoffMs: 1000,
  /** The wait after a 429 that names none. */
  pauseMs: 30_000,
  maxPauseMs: 600_000,
};
export type Limits = typeof defaultLimits;

export interface CommonsOptions {
  readonly signal?: AbortSignal | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Called when Commons asks for a wait, which then holds back every download. */
  readonly onPause?: (seconds: number) => void;
}

/** Nothing more can be had from Commons in this run, whichever file is asked for. */
export class UnavailableError extends ArtError {}

/** Fetches files from Wikimedia Commons within the limits that it sets for robots. */
export class Commons {
  readonly #url: string;
  readonly #headers: Record<string, string>;
  readonly #options: CommonsOptions;
  readonly #limits: Limits;
  readonly #slot = pLimit(AT_ONCE);
  #resumeAt = 0;
  #unavailable: UnavailableError | undefined;

  constructor(settings: Settings, options: CommonsOptions = {}) {
    const manifest = z.object({ name: z.string(), version: z.string() });
    const { name, version } = readJson(path.join(projectRoot, 'package.json'), manifest);
    const contact = settings.contact.replaceAll(/[^ -~]/gu, '?');
    this.#url = settings.commonsUrl;
    this.#headers = { 'User-Agent': `${name}/${version} (${contact})` };
    this.#options = options;
    this.#limits = { ...defaultLimits, ...options.limits };
  }

  /** Any answer at all shows that there is a network. */
  async isReachable(): Promise<boolean> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), this.#limits.probeMs);
    const signal = this.#until(request.signal);
    try {
      await fetch(this.#url, {
        method: 'HEAD',
        redirect: 'manual',
        headers: this.#headers,
        signal,
      });
      return true;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  /** The whole body of a 200. Between attempts a file gives up its place to the others. */
  async download(name: string): Promise<Buffer> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#slot(() => this.#attempt(name));
      } catch (error) {
        if (error instanceof ArtError) throw error;
        if (attempt === this.#limits.attempts) throw new ArtError(reasonOf(error));
        await this.#wait(this.#limits.backoffMs * 2 ** (attempt - 1));
      }
    }
  }

  /** An ArtError from here is final; any other is worth another attempt. */
  async #attempt(name: string): Promise<Buffer> {
    while (!this.#unavailable && Date.now() < this.#resumeAt) {
      await this.#wait(this.#resumeAt - Date.now());
    }
    if (this.#unavailable) throw this.#unavailable;

    const request = new AbortController();
    const giveUp = (): void => request.abort(new Error('timed out'));
    const silence = setTimeout(giveUp, this.#limits.silenceMs);
    const total = setTimeout(giveUp, this.#limits.totalMs);
    try {
      const response = await this.#request(name, this.#until(request.signal));
      this.#checkStatus(response);
      return await readCapped(response, this.#limits.bytes, () => silence.refresh());
    } finally {
      clearTimeout(silence);
      clearTimeout(total);
      request.abort();
    }
  }

  async #request(name: string, signal: AbortSignal): Promise<Response> {
    const url = `${this.#url}/wiki/Special:FilePath/${encodeURIComponent(name)}?width=${WIDTH}`;
    try {
      return await fetch(url, { headers: this.#headers, signal });
    } catch (error) {
      if (await this.isReachable()) throw error;
      this.#unavailable = new UnavailableError('Wikimedia Commons can no longer be reached');
      throw this.#unavailable;
    }
  }

  #checkStatus({ status, headers }: Response): void {
    if (status === 200) return;
    const asked = retryAfterMs(headers.get('retry-after'));
    if (status === 429 || (status === 503 && asked !== undefined)) {
      this.#pause(asked ?? this.#limits.pauseMs);
    }
    const message = `Commons answered ${status}`;
    throw status === 408 || status === 429 || status >= 500
      ? new Error(message)
      : new ArtError(message);
  }

  #pause(ms: number): void {
    const seconds = Math.ceil(ms / 1000);
    if (ms > this.#limits.maxPauseMs) {
      this.#unavailable = new UnavailableError(`Wikimedia Commons asks for a wait of ${seconds} s`);
      throw this.#unavailable;
    }
    if (Date.now() >= this.#resumeAt) this.#options.onPause?.(seconds);
    this.#resumeAt = Math.max(this.#resumeAt, Date.now() + ms);
  }

  #wait(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#until() });
  }

  #until(...signals: AbortSignal[]): AbortSignal {
    return AbortSignal.any(this.#options.signal ? [this.#options.signal, ...signals] : signals);
  }
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string | null): number | undefined {
  if (header === null) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

async function readCapped(response: Response, cap: number, onChunk: () => void): Promise<Buffer> {
  const tooLarge = new ArtError(`the file is over ${Math.ceil(cap / 1024 / 1024)} MB`);
  if (Number(response.headers.get('content-length')) > cap) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > cap) throw tooLarge;
    chunks.push(chunk);
    onChunk();
  }
  return Buffer.concat(chunks);
}

/** fetch says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error);
}
