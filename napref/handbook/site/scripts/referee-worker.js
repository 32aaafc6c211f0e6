// Runs the package's referee under Pyodide, off the page's own thread, so that the page takes input while it loads.

const ready = (async () => {
  const archive = fetch("napref.zip").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("./pyodide.mjs");
  const python = await loadPyodide({ indexURL: new URL(".", self.location).href });
  python.unpackArchive(await archive, "zip");
  return python.pyimport("napref.reports.referee.browser").judge;
})();

self.onmessage = async ({ data }) => {
  try {
    self.postMessage(JSON.parse((await ready)(JSON.stringify(data))));
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
