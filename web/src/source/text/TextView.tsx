import { Code } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type RefObject } from "react";
import { useFocus } from "../../case/focus";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Await } from "../../ui/states";
import { FindBar } from "../find/FindBar";
import { findQuote } from "../find/patterns";
import { useFind } from "../find/useFind";
import { useFollowed } from "../followed";
import { useBlocks, type Source } from "../queries";
import { Blocks, type BlockList } from "./Blocks";
import {
  blockAt,
  isPlain,
  overlaps,
  textOf,
  useCharacters,
  type Block,
  type Passage,
} from "./blocks";
import styles from "./text.module.css";

const NONE: Block[] = [];
// A search's words are marked in this many blocks on each side of the one that it led to.
const NEAR = 8;

/** A source without pages. Its words are shown as text, and nothing that it names is loaded. */
export function TextView({
  source,
  scope,
}: {
  source: Source;
  scope: RefObject<HTMLElement | null>;
}) {
  const list = useRef<BlockList>(null);
  const [raw, setRaw] = useState(false);
  const [read, characters] = [useBlocks(source), useCharacters(source, raw)];
  const query = raw ? characters : read;
  const blocks = query.data?.blocks ?? NONE;
  const [, setFocus] = useFocus();
  const { focus, place } = useFollowed();

  const searchable = useMemo(
    () => ({ count: blocks.length, text: (at: number) => textOf(blocks[at]) }),
    [blocks],
  );
  const find = useFind(
    searchable,
    () => list.current?.inView() ?? 0,
    ({ unit }) => list.current?.reveal(unit),
  );

  const target = useMemo(() => {
    const placed = place ? blockAt(blocks, place.first) : -1;
    return placed >= 0 || !focus?.quote ? placed : quotedBlock(blocks, focus.quote);
  }, [blocks, place, focus]);
  useEffect(() => {
    if (target >= 0 && focus?.origin !== "source") list.current?.reveal(target);
  }, [target, focus, blocks]);

  function tint(passage: Passage, index: number) {
    if (!place) return undefined;
    const isOwn = (one: Passage) => overlaps(one, place.first, place.last);
    const standsIn = index === target && !blocks[index]?.passages.some(isOwn);
    return isOwn(passage) || standsIn ? "followed" : undefined;
  }

  return (
    <>
      <FindBar find={find} scope={scope}>
        <span className="grow muted small clipped">
          {raw
            ? "The file’s characters, as they stand"
            : "Text only: nothing in the file is run or loaded"}
        </span>
        {isPlain(source) && (
          <Button
            kind="quiet"
            icon={Code}
            label="Show the file’s characters"
            aria-pressed={raw}
            onClick={() => setRaw(!raw)}
          />
        )}
      </FindBar>
      {query.data?.whole === false && (
        <div className={styles.note}>
          <Notice>
            Until the rights are approved and the file is read, this is its inspection: the
            beginning and the end.{" "}
            {isPlain(source)
              ? "For all of it, show the file’s characters."
              : "For all of it, download the original."}
          </Notice>
        </div>
      )}
      <Await query={query} what="the source">
        {({ whole }) => (
          <Blocks
            key={`${raw} ${whole}`}
            ref={list}
            label="Text"
            {...{ blocks, tint }}
            sought={(at) => ({
              pattern: find.pattern,
              nth: find.current?.unit === at ? find.current.nth : undefined,
              quote: at === target ? focus?.quote : undefined,
              words: target >= 0 && Math.abs(at - target) <= NEAR ? focus?.words : undefined,
            })}
            onPick={({ first, last }) =>
              first != null && setFocus({ origin: "source", position: first, last: last ?? first })
            }
          />
        )}
      </Await>
    </>
  );
}

/** The first block with the quote or, where that spans blocks, with its first line. */
function quotedBlock(blocks: Block[], quote: string): number {
  const [opening = ""] = quote.trim().split("\n");
  const exact = blocks.findIndex(
    (block) => block.kind !== "aside" && textOf(block).includes(opening),
  );
  return exact >= 0 ? exact : blocks.findIndex((block) => findQuote(textOf(block), opening));
}
