// Usage: node build.js PAGE VERSION GAME.hex FINDER.hex
// Packs the script, the styles, the two programs and the libraries' licences into one HTML file.
import { buildSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

const [page, version, game, finder] = process.argv.slice(2);
const read = (path) => readFileSync(path, 'utf8');
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const { outputFiles, metafile } = buildSync({
  absWorkingDir: here('.'),
  entryPoints: ['src/main.ts', 'src/style.css'],
  outdir: '.',
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  target: 'es2022',
  legalComments: 'none',
  loader: { '.h': 'text' },
  define: { PROGRAMS: JSON.stringify({ game: read(game), finder: read(finder) }) },
});

const inputs = Object.keys(metafile.inputs);
const libraries = new Set(inputs.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/g) ?? []));
const licences = [...libraries].map((path) => `${basename(path)}\n\n${read(here(`${path}/LICENSE`))}`);

const parts = {
  version,
  script: `<script>${outputFiles[0].text}</script>`,
  style: `<style>${outputFiles[1].text}</style>`,
  licences: `<!--\n${[read(here('../LICENSE')), ...licences].join('\n\n')}-->`,
};
writeFileSync(page, read(here('src/index.html')).replace(/<!-- (\w+) -->/g, (_, name) => parts[name]));
