import { useQuery } from "@tanstack/react-query";
import { api, everyItem, reply } from "../api/client";

/** No stream announces these changes, so each is read again whenever it is shown. */
export function useSetting<Data>(key: unknown[], queryFn: () => Promise<Data>) {
  return useQuery({ queryKey: ["board", "administration", ...key], queryFn, staleTime: 0 });
}

export const useActors = () =>
  useSetting(["actors"], () =>
    everyItem((cursor) => api.GET("/pp/actors", { params: { query: { cursor } } })),
  );

export const usePermissions = () =>
  useSetting(["permissions"], () => reply(api.GET("/pp/permissions")));
