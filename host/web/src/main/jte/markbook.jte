@import dev.parlor.core.players.Pupil
@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.school.marks.Markbook
@import dev.parlor.school.work.Work
@import dev.parlor.web.teacher.MarkbookPages.MarkbookPage
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@param Language reader
@param MarkbookPage page
!{String path = "/teacher/classes/" + page.schoolClass().id(); List<Markbook.Column> columns = page.table().columns().subList(0, page.columns());}
@template.parts.classHead(reader, page.schoolClass(), "markbook")
<section class="card">
  <form class="row filters">
    <div class="field">
      <label for="game">${reader.words("web.marks.what")}</label>
      <select id="game" name="game" data-sends><option value="">${reader.words("web.class.assignments")}</option>@for(InstalledGame game : page.games())<option value="${game.id()}" selected="${game.id().equals(page.game())}">${game.title(reader)}</option>@endfor</select>
    </div>
    @template.parts.dates(reader, page.dates())
    <a id="csv" class="button" href="${path}/markbook.csv${page.query()}">${reader.words("web.room.csv")}</a>
    <a id="reports" class="button" href="${path}/reports${page.query()}">${reader.words("web.paper.reports")}</a>
    <a id="certificates" class="button" href="${path}/certificates${page.query()}">${reader.words("web.certificate.all")}</a>
  </form>
  @if(columns.isEmpty())
    <p>${reader.words("web.marks.none")}</p>
  @else
    <div class="scroll" tabindex="0" role="region" aria-label="${reader.words("web.marks.title")}"><table class="markbook">
      <thead><tr><th scope="col">${reader.words("marks.pupil")}</th>@for(Markbook.Column column : columns)<th scope="col">@if(column.assignment().isPresent())<a href="/teacher/assignments/${column.assignment().get().id()}"><bdi>${column.label()}</bdi></a><small>${reader.day("day.near", column.assignment().get().due())}</small>@else<bdi>${column.label()}</bdi>@endif</th>@endfor</tr></thead>
      <tbody>
        @for(Map.Entry<Pupil, List<Markbook.Cell>> row : page.table().rows().entrySet())
          <tr>
            <th scope="row">@template.parts.pupilLink(row.getKey(), page.schoolClass().id())</th>
            @for(int at = 0; at < columns.size(); at++)
              !{Markbook.Cell cell = row.getValue().get(at); String status = cell.status().map(each -> reader.words(each.inWords())).orElse(""); String late = cell.late() ? " · " + reader.words("web.assign.late") : "";}
              @if(cell.mark().isEmpty())<td><small>${status}${late}</small></td>@elseif(columns.get(at).sprint())<td>@template.parts.mark(reader, cell.mark())<small>${late}</small></td>@else<td class="level ${MarkbookPage.level(cell.mark().get())}"> @template.parts.mark(reader, cell.mark())<small>${reader.words("count.percent", cell.mark().get().percent())}${cell.status().filter(each -> each != Work.Status.DONE).map(any -> " · " + status).orElse("")}${late}</small></td>@endif
            @endfor
          </tr>
        @endfor
      </tbody>
    </table></div>
    <p class="quiet">${reader.words("marks.about")} ${reader.words("web.marks.legend")}@if(columns.size() < page.table().columns().size()) ${reader.words("web.marks.cut", columns.size(), page.table().columns().size())}@endif</p>
  @endif
</section>
