@import dev.parlor.web.view.ActivityPage
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.Language
@param Language reader
@param ActivityPage page
<nav class="tabs" aria-label="${reader.words("web.activity.purpose")}">
  @for(Purpose each : Purpose.values())@if(each.suits(page.options().mode()))<a href="${page.link(each, page.way())}" aria-current="${each == page.purpose() ? "page" : null}">${reader.words(each.inWords())}</a>@endif@endfor
</nav>
