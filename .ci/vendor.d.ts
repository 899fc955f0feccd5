// The globals that static/vendor defines, as far as the scripts use them.
declare const htmx: {
  ajax(method: string, url: string, options?: object): Promise<void>;
  process(element: Element): void;
  defineExtension(name: string, extension: object): void;
};
declare const Idiomorph: {
  morph(old: Element, fresh: Element | string, options?: object): void;
  defaults: { callbacks: Record<string, unknown> };
};
