import { useQuery } from "@tanstack/react-query";
import { api, everyItem } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";

const COMMENTS = "/pp/ingest-cases/{case_id}/comments";

/** All of the open case's, oldest first. */
export function useComments() {
  const { case_id } = useCase().case;
  return useQuery({
    queryKey: ["case", case_id, "comments"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET(COMMENTS, { params: { path: { case_id }, query: { cursor, limit: 1000 } } }),
      ),
  });
}

export function useAddComment(about: string, onSuccess: () => void) {
  const { case_id } = useCase().case;
  return useWrite(
    (text: string) => api.POST(COMMENTS, { params: { path: { case_id } }, body: { about, text } }),
    { onSuccess },
  );
}
