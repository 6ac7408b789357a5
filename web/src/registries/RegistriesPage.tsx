import { useQuery } from "@tanstack/react-query";
import { ListTree, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation, useSearch } from "wouter";
import { api, everyItem } from "../api/client";
import { Button } from "../ui/Button";
import { Await, Empty } from "../ui/states";
import { count } from "../ui/words";
import styles from "./registries.module.css";
import { Registry } from "./Registry";
import { LoadDialog } from "./writes";

const linkTo = (name: string) => `/registries?name=${name}`;

export function RegistriesPage() {
  const [, navigate] = useLocation();
  const named = new URLSearchParams(useSearch()).get("name");
  const [isLoading, setLoading] = useState(false);
  const listed = useQuery({
    queryKey: ["board", "registries"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/registries", { params: { query: { cursor } } })),
    select: (rows) =>
      rows.toSorted(
        (a, b) => Number(a.retired) - Number(b.retired) || a.name.localeCompare(b.name),
      ),
    staleTime: 0,
  });
  const load = (
    <Button kind="primary" icon={Plus} onClick={() => setLoading(true)}>
      Load a registry
    </Button>
  );
  return (
    <>
      <h1 className="unseen">Registries</h1>
      <Await query={listed} what="the registries">
        {(rows) => {
          const current = rows.find((one) => one.name === named) ?? rows[0];
          if (!current)
            return (
              <Empty icon={ListTree} title="No registry yet" action={load}>
                A registry lists your Modules, Components, requirements and controls with the
                provisions that they cite. Each new version of a document then names those that it
                affects.
              </Empty>
            );
          return (
            <div className={styles.page}>
              <nav className={styles.list} aria-label="Registries">
                {load}
                {rows.map((one) => (
                  <Link
                    key={one.name}
                    href={linkTo(one.name)}
                    aria-current={one === current ? "page" : undefined}
                  >
                    <strong className="clipped">{one.name}</strong>
                    <span className="muted small">
                      {one.retired ? "Retired" : count(one.entries, "entry", "entries")}
                    </span>
                  </Link>
                ))}
              </nav>
              <Registry key={current.name} latest={current} />
            </div>
          );
        }}
      </Await>
      {isLoading && (
        <LoadDialog onLoaded={(name) => navigate(linkTo(name))} onClose={() => setLoading(false)} />
      )}
    </>
  );
}
