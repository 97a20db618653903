// The graph as text for Mermaid or Graphviz.
import { oneLine } from "../../text/plain.ts";

export interface Graph {
  nodes: string[];
  /** Indexes into `nodes`. */
  edges: [from: number, to: number][];
}

export function asMermaid({ nodes, edges }: Graph): string {
  const label = (slug: string): string => oneLine(slug).replace(/["#<>&`%]/g, (char) => `#${char.charCodeAt(0)};`);
  const boxes = nodes.map((slug, number) => `  n${number}["${label(slug)}"]`);
  const arrows = edges.map(([from, to]) => `  n${from} --> n${to}`);
  return ["graph LR", ...boxes, ...arrows].join("\n");
}

export function asDot({ nodes, edges }: Graph): string {
  const boxes = nodes.map((slug, number) => `  n${number}[label=${JSON.stringify(oneLine(slug))}]`);
  const arrows = edges.map(([from, to]) => `  n${from} -> n${to}`);
  return ["digraph wiki {", ...boxes, ...arrows, "}"].join("\n");
}
