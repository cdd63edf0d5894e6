const FOLDER = (document.currentScript as HTMLScriptElement).src;

export function assetUrl(name: string): string {
  return new URL(name, FOLDER).href;
}

/** What a script in the site's assets folder hands over. Unlike `fetch`, it works from file://. */
export function loadPayload<T>(name: string): Promise<T> {
  const script: HTMLScriptElement & { payload?: T } = document.createElement("script");
  script.setAttribute("charset", "utf-8");
  script.src = assetUrl(name);
  return new Promise<T>((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else reject(new Error(`Could not load ${script.src}`));
    };
    document.head.append(script);
  });
}
