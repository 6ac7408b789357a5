import { Waypoints } from "lucide-react";
import { useRef } from "react";
import { Link, useLocation } from "wouter";
import { useShortcuts } from "../keys/shortcuts";
import { Await, Empty } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { Neighbourhood, Starts } from "./Graph";
import styles from "./knowledge.module.css";
import { Assertions, ConflictSets, Crosswalks, Entities, Mappings } from "./lists";
import { useAsked, useSummary } from "./reads";

const VIEWS = [
  { name: "assertions", title: "Assertions", type: "assertion", View: Assertions },
  { name: "entities", title: "Entities", type: "entity", View: Entities },
  { name: "conflicts", title: "Conflict sets", type: "conflict_set", View: ConflictSets },
  { name: "crosswalks", title: "Crosswalks", type: "crosswalk", View: Crosswalks },
  { name: "graph", title: "Graph", type: "", View: Starts },
] as const;

export function KnowledgePage() {
  const [{ view, node, crosswalk, document: within }] = useAsked();
  const [, navigate] = useLocation();
  const summary = useSummary();
  const page = useRef<HTMLDivElement>(null);
  const { name: current, View } = VIEWS.find(({ name }) => name === view) ?? VIEWS[0];
  function step(by: 1 | -1) {
    const links = [...(page.current?.querySelectorAll<HTMLElement>("[data-walk]") ?? [])];
    links[Math.max(links.indexOf(document.activeElement as HTMLElement) + by, 0)]?.focus();
  }
  useShortcuts("Knowledge", [
    { keys: "j", label: "Next", run: () => step(1) },
    { keys: "k", label: "Previous", run: () => step(-1) },
  ]);
  const open = (name: string) =>
    navigate(
      `/knowledge?${new URLSearchParams({ view: name, ...(within && { document: within }) })}`,
    );
  return (
    <div ref={page} className={styles.page}>
      <h1 className="unseen">Knowledge</h1>
      <Await query={summary} what="the admitted knowledge">
        {({ nodes, documents }) =>
          documents.length ? (
            <Tabs
              label="Knowledge"
              tabs={VIEWS.map(({ name, title, type }) => ({ name, title, count: nodes[type] }))}
              current={current}
              onChange={open}
            >
              <div key={`${current} ${node} ${crosswalk}`} className={styles.scroller}>
                {current === "graph" && node ? (
                  <Neighbourhood start={node} />
                ) : (
                  <div className={`stack ${styles.column}`}>
                    {current === "crosswalks" && crosswalk ? (
                      <Mappings crosswalk_id={crosswalk} />
                    ) : (
                      <View />
                    )}
                  </div>
                )}
              </div>
            </Tabs>
          ) : (
            <Empty
              icon={Waypoints}
              title="Nothing is admitted yet"
              action={<Link href="/">Go to the board</Link>}
            >
              A document’s assertions and entities appear here once it is admitted, and for as long
              as its rights allow.
            </Empty>
          )
        }
      </Await>
    </div>
  );
}
