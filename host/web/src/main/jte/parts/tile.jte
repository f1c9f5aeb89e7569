@import dev.parlor.api.Picture
@import dev.parlor.api.Tile
@import dev.parlor.web.http.Pictures
@param Tile tile
@param String path
<span data-face="${tile.picture().isPresent() ? "" : tile.face()}" data-given="${tile.style() == Tile.Style.INPUT ? tile.face() : null}" dir="auto">@for(Picture picture : tile.picture().stream().toList())<img src="${Pictures.address(path, picture)}" alt="" draggable="false">@endfor@if(!tile.corner().isEmpty())<i data-face="${tile.corner()}"></i>@endif</span>
