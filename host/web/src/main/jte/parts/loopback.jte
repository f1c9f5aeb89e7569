@import dev.parlor.wording.Language
@param Language reader
@param boolean loopback
@if(loopback)<p class="warning">${reader.words("web.loopback")}</p>@endif
