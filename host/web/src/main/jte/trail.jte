@import dev.parlor.school.staff.Trail
@import dev.parlor.web.staff.SchoolPages
@import dev.parlor.wording.Language
@import java.util.Map
@param Language reader
@param SchoolPages.TrailPage page
<h1>${page.title(reader)}</h1>
<section class="card">
  <p class="quiet">${reader.words("web.trail.about")}</p>
  <ul id="trail" class="rows">
    @for(Trail.Entry entry : page.entries())<li><div><b><bdi>${entry.who().isEmpty() ? reader.words("staff.rank.OWNER") : entry.who()}</bdi></b> ${reader.words(entry.deed().inWords())} @for(Map.Entry<String, String> subject : page.subjects(entry, reader).entrySet())· <a href="${subject.getKey()}">${subject.getValue()}</a> @endfor<br><code class="quiet">${entry.what()}</code></div><small>${page.when(entry, reader)}</small></li>@endfor
  </ul>
  @if(page.entries().size() == SchoolPages.TrailPage.ROWS)<a class="button" href="?after=${page.after() + page.entries().size()}">${reader.words("web.earlier")}</a>@endif
</section>
