import { lazy, type ComponentType } from "react";
import type { Schema } from "../api/client";
import type { Privilege } from "../session/session";

export const GROUPS = ["Access", "Organisation", "Governance", "Your account"] as const;

interface Entry {
  /** As in `/administration?section=people`. */
  name: string;
  title: string;
  group: (typeof GROUPS)[number];
  /** Without one, everyone sees it. */
  privilege?: Privilege;
  /** The kinds of scope that have it, if not all do. */
  scopes?: Schema<"ScopeKind">[];
  Section: ComponentType;
}

export const SECTIONS: Entry[] = [
  {
    name: "people",
    title: "People and services",
    group: "Access",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("./People")).People })),
  },
  {
    name: "retention",
    title: "Retention and region",
    group: "Governance",
    privilege: "retain",
    Section: lazy(async () => ({ default: (await import("../retention/Retention")).Retention })),
  },
  {
    name: "holds",
    title: "Legal holds",
    group: "Governance",
    privilege: "hold",
    Section: lazy(async () => ({ default: (await import("../retention/Holds")).Holds })),
  },
];
