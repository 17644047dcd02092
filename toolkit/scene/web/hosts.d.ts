// The little that we use of plotly.js, anywidget, JupyterLab and older Safari.
declare namespace Plotly {
  interface Library {
    react(plot: HTMLElement, traces: Wire.Figure[], layout: Wire.Figure, config: object): Promise<unknown>;
    purge(plot: Element): void;
  }
  type Axis = { _offset: number; l2p(value: number): number; p2l(pixels: number): number };
  type Plot = HTMLElement & { _fullLayout?: { xaxis?: Axis; yaxis?: Axis } };
  type TraceNode = Element & { __data__: { trace: { index: number } }[] };
}

declare namespace Anywidget {
  interface Model<Traits> {
    get<Name extends keyof Traits>(name: Name): Traits[Name];
    send(message: object): void;
    on(event: "msg:custom" | `change:${string}`, listener: (message: never) => void): void;
    off(event: "msg:custom" | `change:${string}`, listener: (message: never) => void): void;
    widget_manager: { get_model(id: string): Promise<{ comm: { on_msg(listener: unknown): void } }> };
  }
  interface Widget<Traits = object> {
    initialize?(context: { model: Model<Traits> }): unknown;
    render(context: { model: Model<Traits>; el: HTMLElement }): unknown;
  }
}

declare namespace Jupyter {
  type Signal<Value> = { connect(listener: (sender: unknown, value: Value) => void): void };
  type MimeBundle = Record<string, unknown>;
  type Output = { output_type: string; data?: MimeBundle; metadata?: object; execution_count?: null };
  type Reply = { content: { status: string; user_expressions?: Record<string, { data?: MimeBundle }> } };
  /** `site` is set by the static site's builder, and `unconfirmed` by the page itself. */
  type PageSettings = { page?: boolean; site?: boolean; unconfirmed?: boolean };

  type OwnCode = { owner?: string; given: string; versions: Record<string, string> };

  interface Cell {
    constructor: { execute(cell: Cell, session: SessionContext): Promise<Reply | undefined> };
    node: HTMLElement;
    ready: Promise<void>;
    isDisposed: boolean;
    /** Only a Markdown cell has one. */
    renderer?: { node: HTMLElement; renderModel(model: object): Promise<void> };
    inputHidden: boolean;
    syncCollapse: boolean;
    model: {
      type: string;
      trusted: boolean;
      executionCount?: number | null;
      sharedModel: { getSource(): string; setSource(source: string): void; clearUndoHistory(): void };
      outputs: { toJSON(): Output[]; clear(): void; add(output: Output): void };
      getMetadata(key: "tags"): string[] | undefined;
      getMetadata(key: "tabletop_code"): OwnCode | undefined;
      setMetadata(key: "tabletop_code", value: OwnCode): void;
      getMetadata(key: "jupyter"): { source_hidden?: boolean } | undefined;
    };
  }
  interface Kernel {
    id: string;
    status: string;
    info: Promise<unknown>;
    interrupt(): Promise<void>;
    restart(): Promise<void>;
    requestExecute(request: object): { done: Promise<Reply> };
  }
  interface SessionContext {
    isReady: boolean;
    ready: Promise<void>;
    session: { kernel: Kernel | null } | null;
    statusChanged: Signal<string>;
    kernelChanged: Signal<{ oldValue: Kernel | null; newValue: Kernel | null }>;
    changeKernel(kernel: { name: string }): Promise<unknown>;
  }
  interface NotebookPanel {
    node: HTMLElement;
    isDisposed: boolean;
    update(): void;
    content: { node: HTMLElement; widgets: Cell[] };
    sessionContext: SessionContext;
    context: {
      path: string;
      ready: Promise<void>;
      saveState: Signal<string>;
      model: {
        dirty: boolean;
        defaultKernelName: string;
        getMetadata(key: "tabletop"): PageSettings | undefined;
        setMetadata(key: "tabletop", settings: PageSettings): void;
      };
    };
  }
  interface App {
    restored: Promise<unknown>;
    shell: {
      currentWidget: NotebookPanel | null;
      currentChanged: Signal<unknown>;
      widgets(area: "main"): Iterable<NotebookPanel>;
    };
    commands: { execute(command: string, options?: object): Promise<unknown> };
    serviceManager: { contents: { get(path: string, options: object): Promise<unknown> } };
  }
}

interface Window {
  Plotly?: Plotly.Library;
  tabletopFolds?: boolean;
  tabletopKeys?: boolean;
  tabletopLanguage?: string;
  /** Set by the JupyterLab extension, if the browser prefers a language other than English. */
  tabletopBrowsersLanguage?: string;
  tabletopSingleClicks?: boolean;
  tabletopModules?: Map<string, string>;
  _JUPYTERLAB?: Record<string, { init(): void; get?(): Promise<() => object> }>;
}

interface Document {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen(): void;
}

interface Element {
  webkitRequestFullscreen?(): void;
}
