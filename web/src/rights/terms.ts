import { useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { day, words } from "../ui/words";

export type Terms = Schema<"RightsTerms">;
export type Permission = Schema<"Permission">;
export type Sheet = Schema<"RightsSheet">;

export function useSheet() {
  const { case_id } = useCase().case;
  return useQuery({
    queryKey: ["case", case_id, "rights"],
    queryFn: () =>
      reply(api.GET("/pp/ingest-cases/{case_id}/rights", { params: { path: { case_id } } })),
  });
}

/** The 16 processing rights and the two that stand beside them, by name. */
export const permissions = (terms: Terms): Record<string, Permission> => ({
  ...terms.processing_rights,
  external_processing: terms.external_processing ?? "unknown",
  public_redistribution: terms.public_redistribution ?? "unknown",
});

export function withPermission(terms: Terms, name: string, state: Permission): Terms {
  if (name === "external_processing" || name === "public_redistribution")
    return { ...terms, [name]: state };
  return { ...terms, processing_rights: { ...terms.processing_rights, [name]: state } };
}

export const named = (terms: Terms, state: Permission): string[] =>
  Object.entries(permissions(terms)).flatMap(([name, is]) => (is === state ? [name] : []));

/** The terms in words, by heading. One that is not stated is empty. */
export function particulars(terms: Terms): Record<string, string | null | undefined> {
  const { valid_from: from, valid_until: until } = terms;
  return {
    Holder: terms.rights_holder,
    Copyright: words(terms.copyright_state ?? "unknown"),
    Risk: terms.rights_risk && words(terms.rights_risk),
    Basis: terms.permission_basis,
    Scope: terms.rights_scope,
    Attribution: terms.attribution,
    Term:
      from && until
        ? `${day(from)} to ${day(until)}`
        : (from && `From ${day(from)}`) || (until && `Until ${day(until)}`),
  };
}

export const grants = (terms: Terms) => ({
  Granted: named(terms, "granted").map(words).join(", ") || "Nothing",
  Denied: named(terms, "denied").map(words).join(", "),
});

export const describeTerms = (terms: Terms): string =>
  Object.entries({ ...particulars(terms), ...grants(terms) })
    .flatMap(([heading, text]) => (text ? [`\n${heading}: ${text}`] : []))
    .join("");
