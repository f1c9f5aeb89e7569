@import dev.parlor.wording.Language
@param Language reader
@param String version
@param String author
@param String website
@param String licence
<small class="maker">@if(!version.equals("0"))<span>${reader.words("web.games.version", version)}</span>@endif@if(!author.isEmpty())<bdi translate="no">${author}</bdi>@endif@if(!licence.isEmpty())<bdi translate="no">${licence}</bdi>@endif@if(!website.isEmpty())<a href="${website}" rel="noreferrer">${website.replaceFirst("^https?://", "")}</a>@endif</small>
