import { useState, type ReactNode } from "react";
import { ifMatch } from "../../api/client";
import { useWrite } from "../../api/queries";
import { isStale } from "../../api/refusal";
import { useCase } from "../../case/context";
import { FormDialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { words } from "../../ui/words";
import { Needs, useAuthority, type Demand } from "../authority";
import { useDesk } from "../desk";
import type { Bench } from "../model";
import { useCasePath } from "../queries";

interface Props {
  title: string;
  action?: string;
  danger?: boolean;
  demand: Demand;
  /** What to say once it is done. */
  done: string;
  send: (call: {
    params: ReturnType<typeof useCasePath>;
    headers: ReturnType<typeof ifMatch>;
  }) => Promise<unknown>;
  children: ReactNode;
}

const gist = ({ case: one, gate }: Bench) =>
  JSON.stringify([one.current_stage, one.case_status, gate?.subjects]);

/** A write to the case. Once another has decided something, it is sent only after a second look. */
export function CaseDialog({ title, action = title, danger, demand, done, send, children }: Props) {
  const [bench, desk, params, lack] = [useCase(), useDesk(), useCasePath(), useAuthority()(demand)];
  const [seen, see] = useState(bench);
  const write = useWrite(() => send({ params, headers: ifMatch(bench.version) }), {
    onSuccess: () => {
      toast(done);
      desk.moveOn();
    },
  });
  const changed = gist(bench) !== gist(seen) && !write.isPending && !write.isSuccess;
  return (
    <FormDialog
      {...{ title, action, danger }}
      busy={write.isPending}
      disabled={!!lack}
      error={changed && isStale(write.error) ? null : write.error}
      onSubmit={write.mutate}
      onClose={desk.close}
    >
      {changed && (
        <Notice tone="amber">
          <p role="alert">
            Someone changed the case while you were writing. It is now at{" "}
            {words(bench.case.current_stage)}, {words(bench.case.case_status).toLowerCase()}.
          </p>
          <label className="row">
            <input type="checkbox" required onChange={() => see(bench)} /> Go on all the same
          </label>
        </Notice>
      )}
      <Needs demand={demand} />
      {children}
    </FormDialog>
  );
}
