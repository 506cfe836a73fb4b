import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';

const FOLDER = '/some/other/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The build that the journeys run against. */
export function builtFiles({ project }) {
  return filesIn(path.join(project.outputDir, '../site'));
}

/** A build's files, by name. */
export function filesIn(site) {
  const files = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name));
  return new Map(files.map((file) => [path.relative(site, file).replaceAll(path.sep, '/'), readFileSync(file)]));
}

/** As if every source file had changed: each script has another name, and the page carries `mark`. */
export function nextBuild(files, mark) {
  const scripts = [...files.keys()].filter((name) => /^assets\/.*\.js$/.test(name)).map((name) => path.basename(name));
  const mention = new RegExp(scripts.join('|').replaceAll('.', '\\.'), 'g');
  const renamed = (text) => text.replaceAll(mention, `${mark}-$&`);
  const changed = (text) =>
    renamed(text).replace('<body', `<body data-build="${mark}"`).replaceAll('"revision":"', `"revision":"${mark}`);
  return new Map(
    [...files].map(([name, body]) => [renamed(name), /\.(js|html)$/.test(name) ? changed(body.toString()) : body]),
  );
}

/** A host whose `files` can be replaced, and which can be switched off. */
export async function staticHost(files) {
  const server = createServer(({ url }, response) => {
    const name = url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const body = host.files.get(name);
    const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    files,
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
