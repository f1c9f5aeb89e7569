@import dev.parlor.api.data.Block
@import dev.parlor.web.http.Pictures
@import java.util.List
@param List<Block.Image> images
@for(Block.Image image : images)<img class="thumbnail" src="${Pictures.inline(image.picture())}" alt="${image.fallback().toString()}">@endfor
