@import dev.parlor.wording.Language
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.TilesPage
@import java.util.Map
@param Language reader
@param TilesPage page
@if(page.lost())<p id="lost" class="warning" role="status">${reader.words("web.name.lost")}</p>@endif
<div class="lead">
  <h1>${reader.words("players.who")} <small><bdi>${page.title(reader)}</bdi></small></h1>
  <p class="row">@for(SchoolClass other : page.others())<a class="button" href="/class?code=${other.code()}&${page.onward()}"><bdi>${other.name()}</bdi></a>@endfor</p>
</div>
<div class="children">
  @for(Map.Entry<Long, Face> child : page.faces().entrySet())<a class="button" href="/class/pupils/${child.getKey()}?${page.onward()}">@template.parts.face(child.getValue())<bdi>${child.getValue().name()}</bdi></a>@endfor
</div>
<details>
  <summary>${reader.words("web.class.notHere")}</summary>
  <form method="post" action="/class/leave" class="row">
    <a class="button" href="/name?${page.onward()}">${page.guests() ? reader.words("web.class.otherOrGuest") : reader.words("web.class.other")}</a>
    <button name="code" value="${page.schoolClass().code()}" data-ask="${reader.words("web.class.leave.ask", page.title(reader))}">${reader.words("web.class.leave")}</button>
  </form>
</details>
