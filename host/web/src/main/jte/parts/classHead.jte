@import dev.parlor.wording.Language
@import dev.parlor.school.classes.SchoolClass
@import java.util.List
@param Language reader
@param SchoolClass schoolClass
@param String at
!{String path = "/teacher/classes/" + schoolClass.id();}
<div id="head" class="lead">
  <h1><bdi>${reader.words(schoolClass.title())}</bdi></h1>
  @if(schoolClass.archived())
    <form method="post" action="${path}/restore" class="row">${reader.words("web.class.isArchived")}<button>${reader.words("web.class.restore")}</button></form>
  @else
    <a id="assign" class="button primary" href="/teacher/assign?class=${schoolClass.id()}">${reader.words("web.class.assign")}</a>
  @endif
</div>
<nav class="tabs" aria-label="${reader.words("web.class.pages")}">
  @for(String tab : List.of("", "markbook", "answers", "pupils"))<a href="${path}${tab.isEmpty() ? "" : "/" + tab}" aria-current="${tab.equals(at) ? "page" : null}">${reader.words("web.tab." + (tab.isEmpty() ? "week" : tab))}</a>@endfor
</nav>
