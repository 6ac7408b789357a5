import { useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { Refusal } from "../api/refusal";
import { useCase } from "./context";
import { useFocus, type Focus } from "./focus";

export type Place = Schema<"Place">;

/** The focus's names for a place, the most exact first. An edit can leave any of them stale. */
function namesOf({ nodeId, position, last, address, page }: Focus) {
  const isRange = position !== undefined && last !== undefined && last > position;
  return [
    ...(nodeId && !isRange ? [{ node_id: nodeId }] : []),
    ...(position === undefined ? [] : [{ position, last }]),
    ...(address ? [{ address }] : []),
    ...(page ? [{ pdf_page: page }] : []),
  ];
}

/** Whether the focus names nodes, and not just a page or a proposal. */
export const namesNodes = (focus: Focus | null): focus is Focus =>
  Boolean(focus && (focus.nodeId || focus.address || focus.position !== undefined));

/** Where the focus is in the latest AST. Undefined while it loads, and where it has no place. */
export function usePlace(): Place | undefined {
  const { case_id, ast_version } = useCase().case;
  const [focus] = useFocus();
  const names = focus ? namesOf(focus) : [];
  const place = useQuery({
    queryKey: ["fixed", case_id, "place", ast_version, names],
    enabled: Boolean(ast_version) && names.length > 0,
    queryFn: async ({ signal }) => {
      for (const query of names) {
        try {
          const params = { path: { case_id }, query };
          return await reply(api.GET("/pp/ingest-cases/{case_id}/place", { params, signal }));
        } catch (error) {
          if (!(error instanceof Refusal && error.status === 404)) throw error;
        }
      }
      return null;
    },
  });
  return place.data ?? undefined;
}
