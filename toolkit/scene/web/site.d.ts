// What the site's builder tells a page. publish/site/runtime.py and pages.py write it.
declare namespace Site {
  type File = { address: string; bytes: number };
  type Runtime = { loader: string; lock: object; files: Record<string, File>; plotly: string };
  type Page = {
    kind: "game" | "lesson" | "own" | "practice" | "file";
    name: string;
    language: string;
    student?: string;
  };
  type Phrase = "arrived" | "starting" | "stalled" | "not_downloaded" | "not_started" | "stopped" | "slow";
  type Words = { renderer: Wire.Words; locale: string } & Record<Phrase, string>;
  type Quiet = { moments: number[]; patience: number };
  type Settings = {
    page: Page;
    runtime: Runtime;
    worker: string;
    words: Words;
    quiet: Quiet;
    /** The addresses of what Python needs in this page's language. */
    needs: string[];
  };
  /** `address` is that of the same page in this language. */
  type Language = Record<"code" | "name" | "address" | "menu" | "failed" | "again", string>;
  type LanguageListener = {
    hasStarted: boolean;
    reword(words: Words): void;
    speak(language: string, files: ArrayBuffer[]): void;
    carryOn(): void;
  };

  // Between a page and its worker.
  type Start = { runtime: Runtime; page: Page; site: string };
  type ToPython = { type: string; key?: string; typing?: boolean };
  type FromWorker =
    | Wire.ToRenderer
    | { type: "progress"; share: number }
    | { type: "failed"; cause: string }
    | { type: "student"; name: string }
    | { type: "storage"; works: boolean };

  /** A file as it is stored. One with no `bytes` was deleted. */
  type Change = { path: string; bytes?: Uint8Array; modified?: number; writer?: number };
  type FileStatus = { ino: number; mode: number; size: number; mtime: Date };
  /** What we use of Emscripten's. */
  interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): FileStatus;
    isDir(mode: number): boolean;
    analyzePath(path: string): { exists: boolean };
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    utime(path: string, accessed: number, modified: number): void;
    unlink(path: string): void;
  }

  // TypeScript's own types for a service worker cannot be used together with those for a page.
  type WorkerEvent = {
    request: Request;
    data: string | { language: string };
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  };
  interface ServiceWorkerScope {
    /** publish/site/offline.py writes it, with the size of each file. */
    BUILD: {
      id: string;
      files: Record<string, number>;
      pages: string[];
      optional: string[][];
      languages: Record<string, File>;
    };
    registration: ServiceWorkerRegistration;
    clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
    skipWaiting(): Promise<void>;
    addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  }
}
