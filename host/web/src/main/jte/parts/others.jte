@import dev.parlor.web.view.ActivityPage
@import dev.parlor.web.view.Way
@import dev.parlor.wording.Language
@param Language reader
@param ActivityPage page
@if(page.ways().size() > 1)<p class="row others">${reader.words("web.activity.others")}@for(Way way : page.ways())@if(!way.path().equals(page.way().path()))${" "}<a href="${page.link(page.purpose(), way)}">${way.game().id().equals(page.way().game().id()) ? way.name(reader) : way.game().title(reader)}</a>@endif@endfor</p>@endif
