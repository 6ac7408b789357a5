// Compiles and runs each MDX text on standard input, and prints what it renders as JSON trees.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { resolve } = createRequire(`${process.argv[2]}/`);
const load = (name) => import(pathToFileURL(resolve(name)));
const { evaluate } = await load("@mdx-js/mdx");
const plugins = [(await load("remark-frontmatter")).default, (await load("remark-gfm")).default];

const jsx = (tag, { children, ...props }) =>
  typeof tag === "function" ? tag(props) : { tag, props, children: [children ?? []].flat() };

const rendered = [];
for (const [text, withPlugins] of await json(process.stdin)) {
  const remarkPlugins = withPlugins ? plugins : [];
  const page = await evaluate(text, { Fragment: "root", jsx, jsxs: jsx, remarkPlugins });
  rendered.push(page.default({}));
}
console.log(JSON.stringify(rendered));
