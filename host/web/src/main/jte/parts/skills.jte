@import dev.parlor.engine.skill.Memory
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param List<List<Memory.Level>> grid
<div>
  <table class="skills">
    <thead><tr><td></td>@for(int column = 1; column <= grid.get(0).size(); column++)<th scope="col">${column}</th>@endfor</tr></thead>
    <tbody>
      @for(int row = 0; row < grid.size(); row++)
        <tr><th scope="row">${row + 1}</th>@for(Memory.Level level : grid.get(row))<td class="level ${level.word()}"><span class="unseen-text">${reader.words(level.inWords())}</span></td>@endfor</tr>
      @endfor
    </tbody>
  </table>
  <p class="legend">@for(Memory.Level level : Memory.Level.values())<span class="level ${level.word()}"></span> ${reader.words(level.inWords())} @endfor</p>
  <p class="legend">${reader.words("web.progress.shaky")}</p>
</div>
