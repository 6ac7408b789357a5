import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { ImpactBadge } from "../knowledge/NodeCard";
import { Parts } from "../knowledge/Parts";
import { Proposed } from "../knowledge/Proposed";
import { kindName } from "../knowledge/shapes";
import { Badge } from "../ui/Badge";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { capitalised, count, number, words } from "../ui/words";
import { useFollowed, useHandOver } from "./following";
import { Item, Rows, stepped, Unloaded } from "./Rows";
import { NotYet, useStageOf } from "./stages";
import { Views } from "./Views";
import { loadWindow, useWindow, WINDOW, type Windowed } from "./windows";

type Statement = Schema<"Statement">;
type Wanted = { start?: number; count: number; position?: number; proposal_id?: string };

const OTHERS = {
  Entities: "entity",
  Relationships: "relationship",
  Mappings: "mapping",
  "Conflict sets": "conflict_set",
} as const;
const VIEWS = {
  Assertions: undefined,
  Entities: undefined,
  Relationships: undefined,
  Mappings: undefined,
  "Conflict sets": undefined,
};

export function AssertionsTab() {
  const [view, setView] = useState<keyof typeof VIEWS>("Assertions");
  return (
    <>
      <div className="toolbar">
        <Views views={VIEWS} current={view} onChange={setView} />
      </div>
      {view === "Assertions" ? (
        <Statements />
      ) : (
        <Proposed key={view} field={OTHERS[view]} what={view.toLowerCase()} />
      )}
    </>
  );
}

function Statements() {
  const { case_id, case_status } = useCase().case;
  const stage = useStageOf("propose_assertions");
  const [, setFocus] = useFocus();
  const { focus, first: position, marked } = useFollowed();
  const read = (query: Wanted, signal?: AbortSignal) => {
    const params = { path: { case_id }, query };
    return reply(api.GET("/pp/ingest-cases/{case_id}/statements", { params, signal }));
  };
  const list = { key: ["case", case_id, "statements"], read };
  const top = useWindow(list, 0);
  const [own, setOwn] = useState<{ index: number; proposalId: string }>();
  const isOwn = own !== undefined && own.proposalId === focus?.proposalId;
  const sought = { position: marked ? position : undefined, proposal_id: focus?.proposalId };
  const isSought = !isOwn && (marked || Boolean(focus?.proposalId));
  const search = useQuery({
    queryKey: ["case", case_id, "statement", sought],
    queryFn: ({ signal }) => read({ count: 1, ...sought }, signal),
    enabled: isSought,
    placeholderData: keepPreviousData,
  });
  const index = isOwn ? own.index : ((isSought ? search.data?.found : null) ?? undefined);
  useHandOver(isSought && !search.isPlaceholderData && search.data?.found === null);

  function choose(at: number, { proposal_id: proposalId, position }: Statement) {
    setOwn({ index: at, proposalId });
    setFocus({ origin: "representation", proposalId, position });
  }
  async function step(by: number, total: number) {
    const at = stepped(index, by, total);
    const statement = (await loadWindow(list, at)).items[at % WINDOW];
    if (statement) choose(at, statement);
  }

  const { total: proposed, approved } = top.data ?? {};
  return (
    <>
      {!!proposed && (
        <p className="toolbar muted small">
          {count(proposed, "assertion")} proposed, {approved ? number(approved) : "none"} approved
        </p>
      )}
      <Await query={top} what="the assertions">
        {({ total }) => {
          if (!total && (!stage?.status || (stage.isCurrent && case_status === "active")))
            return <NotYet what="assertions" step="propose_assertions" />;
          if (!total)
            return <Empty title="No assertions">Nothing here requires, permits or defines.</Empty>;
          return (
            <Rows
              label="Assertions"
              count={total}
              estimate={() => 110}
              reveal={index === undefined ? undefined : { index, cause: focus }}
              onStep={(by) => void step(by, total).catch(toastError)}
            >
              {(at, height) => <Row {...{ list, at, height, choose }} current={at === index} />}
            </Rows>
          );
        }}
      </Await>
    </>
  );
}

interface RowProps {
  list: Windowed<Schema<"Statements">>;
  at: number;
  height: number;
  current: boolean;
  choose: (at: number, statement: Statement) => void;
}

function Row({ list, at, height, current, choose }: RowProps) {
  const read = useWindow(list, at);
  const one = read.data?.items[at % WINDOW];
  if (!one) return <Unloaded height={height} read={read} />;
  const tone = one.status === "rejected" ? "red" : "amber";
  return (
    <Item current={current} proposed={!one.assertion_id} onChoose={() => choose(at, one)}>
      <div className="row small">
        <strong>{kindName(one)}</strong>
        <span className="grow muted clipped">{capitalised(one.citation)}</span>
        <ImpactBadge impacts={one.impacts} />
        {one.assertion_id ? (
          <Badge tone="green" icon={Check} title={one.assertion_id}>
            Approved
          </Badge>
        ) : (
          <Badge tone={one.status === "awaiting_review" ? "blue" : tone} proposed>
            {one.status === "awaiting_review" ? "Proposed" : words(one.status)}
          </Badge>
        )}
      </div>
      <p className="source-text" dir="auto">
        {one.statement}
      </p>
      <Parts assertion={one} />
    </Item>
  );
}
