import { useMemo } from "react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { Await } from "../ui/states";
import { count } from "../ui/words";
import { NodeList, useClasses } from "./NodeList";
import { NotYet } from "./stages";

export function FragmentsTab() {
  const classes = useClasses();
  if (!useCase().case.fragments) return <NotYet what="fragments" step="generate_fragments" />;
  return (
    <Await query={classes} what="the fragments">
      {(found) => <Fragments {...found} />}
    </Await>
  );
}

function Fragments({ ast_version, positions }: Schema<"Classes">) {
  const all = useMemo(
    () =>
      Object.values(positions)
        .flat()
        .sort((one, other) => one - other),
    [positions],
  );
  return (
    <>
      <p className="toolbar muted small">
        {count(all.length, "Source Fragment")}: what chunks and assertions cite as evidence.
      </p>
      <NodeList
        label="Fragments"
        version={ast_version}
        positions={all}
        aside={(node) => (
          <span className="muted" title={node.content_digest}>
            {node.fragment_id}
          </span>
        )}
      />
    </>
  );
}
