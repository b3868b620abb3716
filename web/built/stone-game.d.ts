// The files of this folder describe those that `web/build` adds to the site.
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
