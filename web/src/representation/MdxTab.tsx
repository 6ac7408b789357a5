import { useQuery } from "@tanstack/react-query";
import { Check, Download } from "lucide-react";
import { api, download, reply, type Schema } from "../api/client";
import { useFocus } from "../case/focus";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { toastError } from "../ui/toasts";
import { count } from "../ui/words";
import { useFollowed } from "./following";
import styles from "./pane.module.css";
import { useAstKey } from "./reads";
import { Rows, Unloaded } from "./Rows";
import { useWindow, WINDOW, type Windowed } from "./windows";

type Lines = Schema<"MdxLines">;

export function MdxTab() {
  const { path, key } = useAstKey();
  const { focus, first: position } = useFollowed();
  const read = (query: { start?: number; count: number; position?: number }, signal: AbortSignal) =>
    reply(api.GET("/pp/ingest-cases/{case_id}/mdx-lines", { params: { path, query }, signal }));
  const lines = { key: [...key, "mdx"], read };
  const top = useWindow(lines, 0);
  const found = useQuery({
    queryKey: [...key, "mdx-line", position],
    queryFn: ({ signal }) => read({ count: 1, position }, signal),
    enabled: position !== undefined,
  }).data?.found;
  const save = (approved: boolean) =>
    download(
      `/pp/ingest-cases/${path.case_id}/mdx?preview=${!approved}`,
      `${path.case_id}${approved ? "" : "-preview"}.mdx`,
    ).catch(toastError);
  return (
    <Await query={top} what="the MDX">
      {({ approved, total }) => (
        <>
          <div className="toolbar" style={{ gap: 8 }}>
            {approved ? (
              <Badge tone="green" icon={Check}>
                Approved
              </Badge>
            ) : (
              <Badge tone="blue" proposed>
                Preview, not approved
              </Badge>
            )}
            <span className="grow muted small">{count(total, "line")}</span>
            <Button small icon={Download} onClick={() => void save(approved)}>
              Download
            </Button>
          </div>
          <Rows
            label="MDX"
            count={total}
            estimate={() => 40}
            reveal={typeof found === "number" ? { index: found, cause: focus } : undefined}
          >
            {(index, height) => (
              <Line {...{ lines, index, height, total }} current={index === found} />
            )}
          </Rows>
        </>
      )}
    </Await>
  );
}

interface LineProps {
  lines: Windowed<Lines>;
  index: number;
  total: number;
  height: number;
  current: boolean;
}

function Line({ lines, index, total, height, current }: LineProps) {
  const [, setFocus] = useFocus();
  const read = useWindow(lines, index);
  const text = read.data?.lines[index % WINDOW];
  if (text === undefined) return <Unloaded height={height} read={read} />;
  const address = /<\w+ id="([^"]+)"/.exec(text)?.[1];
  return (
    <div
      className={styles.line}
      aria-current={current || undefined}
      onClick={() => address && setFocus({ origin: "representation", address })}
    >
      <span aria-hidden style={{ width: `${`${total}`.length}ch` }}>
        {index + 1}
      </span>
      <code>{text}</code>
    </div>
  );
}
