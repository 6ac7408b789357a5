import { send } from "../../api/client";
import { remembered, type Opening, type Paged } from "./paged";

// The reader takes every image to be as wide as A4, and its boxes count accordingly.
const WIDTH = 595;

export async function openImages({ url, signal }: Opening, count: number): Promise<Paged> {
  const picture = remembered(40, async (page) => {
    const response = await send(new Request(`${url}/image?pdf_page=${page}`, { signal }));
    return response.blob();
  });
  const size = remembered(count, async (page) => {
    const bitmap = await createImageBitmap(await picture(page));
    const height = (WIDTH * bitmap.height) / bitmap.width;
    bitmap.close();
    return { width: WIDTH, height };
  });
  return {
    count,
    usual: await size(1),
    size,
    async draw(page, canvas) {
      const { width: resizeWidth, height: resizeHeight } = canvas;
      const fit = { resizeWidth, resizeHeight, resizeQuality: "high" } as const;
      const bitmap = await createImageBitmap(await picture(page), fit);
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
      bitmap.close();
    },
    runs: async () => [],
  };
}
