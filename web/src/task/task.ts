import { useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCasePath } from "../review/queries";
import { useSession } from "../session/session";
import { toast, toastError } from "../ui/toasts";

export type Task = Schema<"TaskView">;

export function useTask() {
  const params = useCasePath();
  return useQuery({
    queryKey: ["case", params.path.case_id, "task"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/task", { params })),
  });
}

/** Who may read the case, and so can be mentioned in it. */
export function useColleagues(enabled = true) {
  const params = useCasePath();
  return useQuery({
    queryKey: ["case", params.path.case_id, "colleagues"],
    queryFn: async () =>
      (await reply(api.GET("/pp/ingest-cases/{case_id}/colleagues", { params }))).items,
    enabled,
    staleTime: 0,
  });
}

/** What the signed-in actor may do in the task. */
export function useStanding() {
  const [task, { me, holds }] = [useTask().data, useSession()];
  const supervises =
    !!task?.open && (holds("knowledge_governance_approver") || holds("platform_administrator"));
  const curates = !!task?.open && (holds(task.required_role) || !!task.acting_for);
  return { name: me.name, supervises, curates, organises: supervises || curates };
}

/** For a write that takes one press: it says `done`, or why not. */
export function usePress() {
  const write = useWrite(({ send }: { send: () => Promise<unknown>; done: string }) => send(), {
    onSuccess: (_, { done }) => toast(done),
    onError: toastError,
  });
  return (done: string, send: () => Promise<unknown>) =>
    write.isPending || write.mutate({ send, done });
}
