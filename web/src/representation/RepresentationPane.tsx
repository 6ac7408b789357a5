import { useQuery } from "@tanstack/react-query";
import { useCallback, useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus, type Focus } from "../case/focus";
import { namesNodes } from "../case/place";
import { ChunkReview } from "../chunks/ChunkReview";
import { Await } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { words } from "../ui/words";
import { AssertionsTab } from "./AssertionsTab";
import { ChangesTab } from "./ChangesTab";
import { ClassesTab } from "./ClassesTab";
import { ConflictsTab } from "./conflicts/ConflictsTab";
import { BeginEdit, type Draft } from "./edits/drafts";
import { EditDialog } from "./edits/EditDialog";
import { Opened, ShowStructure } from "./following";
import { FragmentsTab } from "./FragmentsTab";
import { MdxTab } from "./MdxTab";
import styles from "./pane.module.css";
import { useOutline, type Outline } from "./reads";
import { NotYet, StagesContext } from "./stages";
import { StructureTab } from "./structure/StructureTab";

/** Each tab, with the step that fills it. */
const TABS = {
  structure: "build_ast",
  conflicts: "build_ast",
  mdx: "build_ast",
  fragments: "generate_fragments",
  classes: "build_ast",
  chunks: "plan_chunks",
  assertions: "propose_assertions",
  changes: "compare_versions",
} as const;
type Tab = keyof typeof TABS;
type Stages = Schema<"StepStages">["stages"];

function reviewedAt({ case: now, exceptions, gate }: Schema<"Workbench">, stages: Stages): Tab {
  if (!gate) return "structure";
  if (exceptions.some((one) => one.field === "extraction_conflict")) return "conflicts";
  const reviewed = (["chunks", "assertions", "changes", "fragments"] as const).find(
    (tab) => stages[TABS[tab]] === now.current_stage,
  );
  return reviewed === "fragments" ? "classes" : (reviewed ?? "structure");
}

export function RepresentationPane() {
  const { case_id } = useCase().case;
  const params = { path: { case_id } };
  const outline = useOutline();
  const steps = useQuery({
    queryKey: ["fixed", case_id, "steps"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/steps", { params })),
  });
  // Kept above the tabs, so that a draft outlives whatever arrives live.
  const [draft, setDraft] = useState<Draft | null>(null);
  return (
    <div className={styles.pane}>
      <Await query={steps} what="the representation">
        {({ stages }) => (
          <StagesContext value={stages}>
            <BeginEdit value={setDraft}>
              <Followed stages={stages} outline={outline} />
            </BeginEdit>
          </StagesContext>
        )}
      </Await>
      {draft && <EditDialog draft={draft} onClose={() => setDraft(null)} />}
    </div>
  );
}

function Followed({ stages, outline }: { stages: Stages; outline: ReturnType<typeof useOutline> }) {
  const bench = useCase();
  const stage = bench.case.current_stage;
  const [focus] = useFocus();
  const [chosen, setChosen] = useState<{ stage: string; tab: Tab }>();
  const [followed, setFollowed] = useState<Focus | null>(null);
  const choose = useCallback((tab: Tab) => setChosen({ stage, tab }), [stage]);
  const showStructure = useCallback(() => choose("structure"), [choose]);
  const tab = chosen?.stage === stage ? chosen.tab : reviewedAt(bench, stages);
  if (focus && focus !== followed) {
    setFollowed(focus);
    const isEmpty = !bench.case.stages.find((one) => one.name === stages[TABS[tab]])?.status;
    if (focus.origin === "representation") choose(tab);
    else if (focus.chunk !== undefined) choose("chunks");
    else if (namesNodes(focus) && (isEmpty || focus.origin === "link")) choose("structure");
  }
  const tabs = (Object.keys(TABS) as Tab[]).map((name) => ({ name, title: words(name) }));
  return (
    <Tabs label="Representations" tabs={tabs} current={tab} onChange={choose}>
      <ShowStructure value={showStructure}>
        <Opened key={tab}>
          <Await query={outline} what="the structure">
            {(found) => <Content tab={tab} outline={found} />}
          </Await>
        </Opened>
      </ShowStructure>
    </Tabs>
  );
}

function Content({ tab, outline }: { tab: Tab; outline: Outline | null }) {
  const hasChunks = Boolean(useCase().case.chunk_plan_id);
  if (tab === "conflicts") return <ConflictsTab extracted={outline !== null} />;
  if (!outline || (tab === "chunks" && !hasChunks))
    return <NotYet what={tab === "mdx" ? "MDX" : tab} step={TABS[tab]} />;
  return {
    structure: <StructureTab outline={outline} />,
    mdx: <MdxTab />,
    fragments: <FragmentsTab />,
    classes: <ClassesTab outline={outline} />,
    chunks: <ChunkReview />,
    assertions: <AssertionsTab />,
    changes: <ChangesTab />,
  }[tab];
}
