import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, everyItem, reply, type Schema } from "../../api/client";
import { useCase } from "../../case/context";
import { useAstKey } from "../reads";

export type Reading = Schema<"Reading">;
export type Proposal = Schema<"ProposalView">;

/** A conflict, with the proposal by which it is settled. */
export interface Dispute {
  conflict: Schema<"ExtractionConflict">;
  proposal: Proposal;
}

export const READINGS: Record<Reading, string> = {
  layout: "Layout",
  native_text: "Text layer",
  structure_tree: "PDF tags",
  tables: "Table engine",
  ocr: "OCR",
  unstructured: "Unstructured",
  third_party: "Uploaded candidate",
};

const valueOf = (proposal: Proposal) => proposal.value as { number: number; recommended: Reading };

/** The candidate that accepting would follow or, once it is decided, that was followed. */
export const pickOf = (proposal: Proposal): Reading => valueOf(proposal).recommended;

export const isSettled = ({ status }: Proposal): boolean =>
  status === "accepted" || status === "modified";

/** Those that change meaning come first. */
export function useDisputes() {
  const { case_id, version } = useCase().case;
  const { path, key } = useAstKey();
  const conflicts = {
    queryKey: [...key, "conflicts"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/conflicts", { params: { path } })),
  };
  return useQuery<Dispute[]>({
    queryKey: ["fixed", case_id, "disputes", key, version],
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: async ({ client }) => {
      const [found, proposals] = await Promise.all([
        client.fetchQuery(conflicts),
        everyItem((cursor) =>
          api.GET("/pp/ingest-cases/{case_id}/proposals", {
            params: { path, query: { field: "extraction_conflict", cursor, limit: 1000 } },
          }),
        ),
      ]);
      return proposals
        .filter(({ status }) => status !== "expired" && status !== "superseded")
        .flatMap((proposal) => {
          const conflict = found.conflicts[valueOf(proposal).number];
          return conflict ? [{ conflict, proposal }] : [];
        })
        .sort((one, other) => Number(other.conflict.material) - Number(one.conflict.material));
    },
  });
}

/** The candidates by what they read, so that those that agree are shown once. */
export function variantsOf(readings: Partial<Record<Reading, string>>): [string, Reading[]][] {
  const names = Object.keys(readings) as Reading[];
  return [...Map.groupBy(names, (name) => readings[name] ?? "")];
}

export const namesOf = (readings: Reading[]): string =>
  readings.map((one) => READINGS[one]).join(", ");
