import { useQuery } from "@tanstack/react-query";
import { api, everyItem, send, type Schema } from "../api/client";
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

export interface Draft {
  text: string;
  files: File[];
}

async function upload(case_id: string, file: File): Promise<string> {
  const body = new FormData();
  body.set("file", file);
  const request = new Request(`/pp/ingest-cases/${case_id}/attachments`, { method: "POST", body });
  const response = await send(request).catch((error: Error) => {
    throw new Error(`${file.name}: ${error.message}`, { cause: error });
  });
  return ((await response.json()) as Schema<"AttachmentView">).attachment_id;
}

export function useAddComment(about: string, onSuccess: () => void) {
  const { case_id } = useCase().case;
  return useWrite(
    async ({ text, files }: Draft) => {
      const attachments = await Promise.all(files.map((file) => upload(case_id, file)));
      await api.POST(COMMENTS, {
        params: { path: { case_id } },
        body: { about, text, attachments },
      });
    },
    { onSuccess },
  );
}
