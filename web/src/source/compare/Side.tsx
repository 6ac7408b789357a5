import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, reply, type Schema } from "../../api/client";
import { Await } from "../../ui/states";
import { Opened } from "../Opened";
import { Boxes } from "../pages/Boxes";
import type { Paged } from "../pages/paged";
import { Pages } from "../pages/Pages";
import type { Scroller } from "../pages/useScroll";
import { hasPages, isShown, useBlocks, useSource, type Source } from "../queries";
import { Blocks, type BlockList } from "../text/Blocks";
import { blockAt, type Block, type Passage } from "../text/blocks";
import { Withheld } from "../Withheld";

interface Shown {
  label: string;
  /** How the node at each position has changed. */
  changed: Map<number, Schema<"ChangeKind">>;
  /** The node to scroll to. Another object scrolls again. */
  target?: { position: number };
}

/** One of two versions. */
export function Side({ caseId, ...shown }: Shown & { caseId: string }) {
  return (
    <Await query={useSource(caseId)} what="this version">
      {(view) => {
        if (!isShown(view)) return <Withheld view={view} />;
        if (!hasPages(view.capture)) return <Unpaged source={view} {...shown} />;
        return (
          <Opened source={view}>
            {(paged) => <PagedSide source={view} paged={paged} {...shown} />}
          </Opened>
        );
      }}
    </Await>
  );
}

function PagedSide({
  source,
  paged,
  label,
  changed,
  target,
}: Shown & { source: Source; paged: Paged }) {
  const scroller = useRef<Scroller>(null);
  const params = { path: { case_id: source.case_id }, query: { position: target?.position } };
  const place = useQuery({
    queryKey: ["fixed", source.case_id, source.reading, "place of", target?.position],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/place", { params })),
    enabled: !!target,
  }).data;
  useEffect(() => {
    const box = place?.boxes[0];
    if (place?.pdf_page)
      scroller.current?.reveal({ page: box?.pdf_page ?? place.pdf_page, top: box?.top }, true);
  }, [place, target]);
  const overlay = (page: number) =>
    changed.size > 0 && <Boxes {...{ source, page }} tint={(at) => changed.get(at)} />;
  return <Pages ref={scroller} zoom="fit" {...{ label, paged, overlay }} />;
}

function Unpaged({ source, ...shown }: Shown & { source: Source }) {
  return (
    <Await query={useBlocks(source)} what="this version">
      {({ blocks }) => <TextSide blocks={blocks} {...shown} />}
    </Await>
  );
}

function TextSide({ blocks, label, changed, target }: Shown & { blocks: Block[] }) {
  const list = useRef<BlockList>(null);
  useEffect(() => {
    if (target) list.current?.reveal(Math.max(blockAt(blocks, target.position), 0), true);
  }, [blocks, target]);
  const tint = ({ first, last }: Passage) => changed.get(first ?? -1) ?? changed.get(last ?? -1);
  return <Blocks ref={list} {...{ label, blocks, tint }} />;
}
