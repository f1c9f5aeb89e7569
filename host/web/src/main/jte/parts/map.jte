@import dev.parlor.core.progress.Course
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@param Language reader
@param Course course
@param int level
@param Face face
<%-- Rows of three, from the one before hers. --%>
!{int first = Math.max(0, level / 3 - 1) * 3; int end = Math.min(course.size(), first + 12);}
<ol class="map" start="${first + 1}">
  @for(int at = first; at < end; at++)
    <li class="${at < level ? "behind" : at == level ? "here" : "ahead"}" aria-current="${at == level ? "step" : null}"><span class="stop">@if(at == level)@template.parts.face(face)@elseif(at < level)<span role="img" aria-label="${reader.words("web.work.done")}">@template.parts.icon("star")</span>@elseif(at == course.size() - 1)@template.parts.icon("flag")@else${at + 1}@endif</span><span>${course.name(at, reader)}</span></li>
  @endfor
</ol>
@if(end < course.size())<p class="quiet centred">${reader.words("web.map.more", course.size() - level - 1)}</p>@endif
