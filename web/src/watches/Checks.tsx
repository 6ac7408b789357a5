import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { PAGED } from "../api/queries";
import { Older } from "../notifications/Older";
import { Badge, type Tone } from "../ui/Badge";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Await, Empty } from "../ui/states";
import { moment } from "../ui/words";
import type { Watch } from "./WatchDialogs";

const OUTCOMES: Record<Schema<"CheckOutcome">, [string, Tone]> = {
  unchanged: ["Nothing new", "grey"],
  changed: ["Changed", "purple"],
  waiting: ["Changed again", "amber"],
  failed: ["Failed", "red"],
};

export function Found({ check, children }: { check: Schema<"CheckView">; children: string }) {
  const { outcome, failure, successor_case_id } = check;
  const [label, tone] = OUTCOMES[outcome];
  return (
    <div>
      <div className="row wrap">
        <Badge tone={tone}>{label}</Badge>
        <span className="muted small">{children}</span>
      </div>
      <p className="small">
        {failure}
        {outcome === "waiting" && "The next case opens when the last one is decided."}
        {successor_case_id && (
          <Link href={`/cases/${successor_case_id}`}>Opened {successor_case_id}</Link>
        )}
      </p>
    </div>
  );
}

export function Checks({ watch: { watch_id }, onClose }: { watch: Watch; onClose: () => void }) {
  const checks = useInfiniteQuery({
    queryKey: ["board", "watches", watch_id],
    queryFn: ({ pageParam: cursor }) =>
      reply(
        api.GET("/pp/watches/{watch_id}/checks", {
          params: { path: { watch_id }, query: { cursor, limit: 12 } },
        }),
      ),
    ...PAGED,
  });
  return (
    <Dialog title={`Checks of ${watch_id}`} onClose={onClose}>
      <DialogBody>
        <Await query={checks} what="the checks">
          {({ pages }) =>
            pages[0]?.items.length ? (
              pages
                .flatMap((page) => page.items)
                .map((one) => (
                  <Found key={one.checked_at} check={one}>
                    {moment(one.checked_at)}
                  </Found>
                ))
            ) : (
              <Empty title="No check has ended yet" />
            )
          }
        </Await>
        <Older list={checks} />
      </DialogBody>
    </Dialog>
  );
}
